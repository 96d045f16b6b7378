# Writes the page's files as the entries of the map in app/web/files.cpp.
function(embed path file)
    file(READ ${file} content)
    file(APPEND page_files.inc "{\"${path}\", R\"page(${content})page\"},\n")
endfunction()

file(WRITE page_files.inc "")
embed(/index.html ${SOURCE}/index.html)
embed(/page.js bundle/main.js)
embed(/icon.svg ${SOURCE}/icon.svg)
embed(/page.css bundle/page.css)
