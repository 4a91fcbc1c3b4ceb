/* Why a link closed, in the words that the player reads. The wire carries a row's place in this
 * list, also between versions: add rows only at the end. */
/* clang-format off */
FAREWELL(NONE, "")
FAREWELL(NO_ANSWER, "Nobody answers. Check the address, and that the game there is running.")
FAREWELL(LOST, "The connection was lost, and did not come back.")
FAREWELL(VERSION, "That server runs another version of Breach. Both ends need the same one.")
FAREWELL(FULL, "That game is full. Try another room with --room, or watch with --watch.")
FAREWELL(NEEDS_PASSWORD, "That game needs a password.") /* ask for it, and open a new link */
FAREWELL(WRONG_PASSWORD, "That password is wrong.")
FAREWELL(TOO_MANY_TRIES, "Too many wrong passwords. Try again in a minute.")
FAREWELL(TOO_MANY_CONNECTIONS, "That server has too many connections from your address.")
FAREWELL(KICKED, "The leader kicked you out of the room.")
FAREWELL(HOST_LEFT, "The host left, which ended the game.")
FAREWELL(SHUT_DOWN, "The server was shut down.")
FAREWELL(REPLACED, "You joined again from somewhere else.")
FAREWELL(NONSENSE, "The other end sent something that makes no sense.")
FAREWELL(NO_MAP, "The server cannot load its map. Its log says why.")
FAREWELL(LEFT, "You left the game.")
FAREWELL(NEEDS_NAME, "You gave no name to join with.") /* likewise */
FAREWELL(REMOVED, "The server's admin put you out.")
FAREWELL(BANNED, "The server's admin has banned you.")
FAREWELL(NO_ADMIN, "That server has no admin password, so it is run only from its console.")
FAREWELL(NO_MEMORY, "There is not enough memory to make a key from the password.")
