# Reads the text of the map named `map`, and prints its sections, markers and walls as entries. A
# marker is given by the box round its tiles. In a row of walls every door is `+`, and whatever can
# be moved without changing the building is `.`.

function note(marker, x, y) {
    if (!(marker in top)) {
        top[marker] = y
        left[marker] = right[marker] = x
    }
    bottom[marker] = y
    if (x < left[marker]) left[marker] = x
    if (x > right[marker]) right[marker] = x
}

/^\[/ {
    drawing = $0 ~ /^\[layout\]/
    if ($0 ~ /^\[[a-z]+ /) print "map", map, "section", substr($0, 2, index($0, "]") - 2)
    next
}

drawing && /[^ ]/ && !/^ *;/ {
    y++
    for (x = 1; x <= length($0); x++)
        if (substr($0, x, 1) ~ /[A-Za-z0-9@_]/) note(substr($0, x, 1), x, y)
    gsub(/[*\/]/, "+")
    gsub(/[^#%=+ ]/, ".")
    sub(/ *$/, "")
    printf "map %s walls %02d %s\n", map, y, $0
}

END {
    print "map", map
    for (marker in top) {
        box = left[marker] "," top[marker]
        corner = right[marker] "," bottom[marker]
        print "map", map, "marker", marker, box (corner == box ? "" : " to " corner)
    }
}
