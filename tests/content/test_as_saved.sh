#!/bin/sh
# A map saved in any of the ways that editors and people save one gives the odds and the events of
# the clean file.
set -eu
breach=$BREACH_BUILD/breach
cd "$HOME"

cat >clean.ini <<'END'
[map]
name = Café
briefing = Go.
[layout]
############
#@.....S.H.#
#......T...#
############
[suspect josé]
at = S
facing = west
may_leave = no
retrigger = 1.5s
triggers = sight, movement
hostages = clerk
hostage_shoot_chance = 40
[suspect a_name_of_sixty_characters_which_inih_alone_would_cut_short_1]
at = T
hostages = clerk
hostage_shoot_chance = 70
[hostage clerk]
at = H
[plan stand]
step = wait 3s
[object card]
kind = key
at = T
[when the_deadline]
after = 0.5s
countdown = 3, 2, 1
while = free josé
if = hostages_freed < 2
chance = 90
do = say "3, 2, 1; 0"
do = set josé hostage_shoot_chance 10
do = trigger josé
[when later]
on = when the_deadline
on = roll josé passed=no
repeat = no
do = delay the_deadline 1.5s
do = send josé 4,2
[expect standing]
plan = stand
runs = 3
runs_with = when later > 0
wins = 0-40%
END

result() {
    "$breach" odds "$1" --json
    "$breach" sim "$1" --plan stand --seed 1 --runs 3 --events
    "$breach" test "$1" --json | sed 's/"file":"[^"]*"//'
}

result clean.ini >expected
grep -q '"event": *"roll"' expected
grep -q '"event": *"arrived"' expected

# Reads the variant on standard input.
same() {
    mkdir "$1"
    cat >"$1/clean.ini"
    if cmp -s clean.ini "$1/clean.ini"; then
        echo "$1 is no variant" && exit 1
    fi
    result "$1/clean.ini" | diff expected -
    echo "[       OK ] a_map_saved_with_$1_gives_the_same_result"
}

repeat() {
    awk -v text="$1" -v times="$2" 'BEGIN { while (times--) printf "%s", text }'
}

tab=$(printf '\t')
awk '{ printf "%s\r\n", $0 }' clean.ini | same crlf
tr '\n' '\r' <clean.ini | same cr
{ printf '\357\273\277' && cat clean.ini; } | same a_bom
{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE clean.ini; } | same utf16_le
{ printf '\376\377' && iconv -f UTF-8 -t UTF-16BE clean.ini; } | same utf16_be
iconv -f UTF-8 -t UTF-16LE clean.ini | same utf16_and_no_bom
iconv -f UTF-8 -t ISO-8859-1 clean.ini | same latin1
sed 's/Go\./Go – 5 €/' clean.ini | iconv -f UTF-8 -t CP1252 | same windows_1252
printf '%s' "$(cat clean.ini)" | same no_final_newline
sed '/=/s/^/   /' clean.ini | same indented_keys
sed 's/^/    /' clean.ini | same every_line_indented
sed "s/^/$tab/" clean.ini | same every_line_tabbed
sed "s/\$/ $tab/" clean.ini | same trailing_blanks
sed "s/ = /$tab=$tab/" clean.ini | same tabs_round_equals
sed 's/ = /=/' clean.ini | same no_spaces
sed 's/ = /: /' clean.ini | same colons
sed '/^name/!y/abcdefghijklmnopqrstuvwxyz/ABCDEFGHIJKLMNOPQRSTUVWXYZ/; s/JOSé/JOSÉ/' clean.ini | same capitals
sed '/^hostage_/s/_/-/g; s/may_leave/may-leave/' clean.ini | same dashes
sed '/[]=]/s/$/ ; note/' clean.ini | same semicolon_comments
sed '/[]=]/s/$/ # note/' clean.ini | same hash_comments
sed 's/= \(.*\)/= "\1"/' clean.ini | same double_quotes
sed "s/= \\(.*\\)/= '\\1'/" clean.ini | same single_quotes
for word in false off 0; do
    sed "s/= no\$/= $word/" clean.ini | same "${word}_for_no"
done
sed 's/1\.5s/1,5s/; s/= 40/= 40%/' clean.ini | same a_decimal_comma
{ sed -n '9,$p' clean.ini && sed -n '4,8p' clean.ini && sed -n '1,3p' clean.ini; } | same sections_reordered
sed "s/^facing = west/& ; $(repeat 'x = y ' 50)/" clean.ini | same a_300_character_comment
sed "s/Go\\./$(repeat 'Go [on]. ' 334)/" clean.ini | same a_3000_character_briefing
sed "s/^triggers = /&$(repeat 'sight, ' 500)/" clean.ini | same a_3500_character_list

sed 's/josé/张伟/' clean.ini >chinese.ini
result chinese.ini | sed 's/张伟/josé/g' | diff -i expected -
# Two characters of two columns each take the room of four letters.
"$breach" odds clean.ini >table
"$breach" odds chinese.ini | sed 's/张伟/josé/g' | diff table -
echo "[       OK ] chinese_names_work_and_line_up"
