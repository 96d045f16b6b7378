# Writes the page's files as the entries of the map in app/web/files.cpp.
function(embed path type file)
    file(READ ${file} content)
    file(APPEND page_files.inc "{\"${path}\", {\"${type}\", R\"page(${content})page\"}},\n")
endfunction()

file(WRITE page_files.inc "")
embed(/ text/html ${SOURCE}/index.html)
embed(/icon.svg image/svg+xml ${SOURCE}/icon.svg)
embed(/page.js text/javascript bundle/page.js)
embed(/page.css text/css bundle/page.css)
