# Reads `breach reference`, and prints its sections, keys, words and names as entries.

function bare(text) {
    gsub(/[`\[\]]/, "", text)
    sub(/ NAME$/, "", text)
    return text
}

BEGIN { FS = " *\\| *" }

/^## / { file = $0 ~ /\.ini$/ ? substr($0, 7) ":" : "" }

/^### / {
    heading = tolower(bare(substr($0, 5)))
    if ($0 ~ /\[/) print "section", (heading = file heading)
}

/^\| key \|/ { keys = 1 }
/^\| name \|/ { keys = 0 }

/^\| `/ && !keys {
    name = $2
    gsub(/`/, "", name)
    if (heading ~ /^(steps|verbs|facts)$/) sub(/ .*/, "", name)
    print "name", heading, name
}

/^\| `/ && keys {
    print "key", heading, bare($2)
    for (rest = $3; match(rest, /`[^`]*`/); rest = substr(rest, RSTART + RLENGTH)) {
        word = substr(rest, RSTART + 1, RLENGTH - 2)
        if (word ~ /^[a-z_]+$/) print "word", heading, bare($2), word
    }
}
