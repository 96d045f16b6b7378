# Writes the page's files as the entries of the map in app/web/files.cpp.
function(embed path type file)
    file(READ ${file} content)
    file(APPEND page_files.inc "{\"${path}\", {\"${type}\", R\"page(${content})page\"}},\n")
endfunction()

file(WRITE page_files.inc "")
foreach(visitor owner guest)
    configure_file(${SOURCE}/index.html bundle/${visitor}.html @ONLY)
    embed(/${visitor}.html text/html bundle/${visitor}.html)
endforeach()
embed(/page.js text/javascript bundle/main.js)
embed(/icon.svg image/svg+xml ${SOURCE}/icon.svg)
embed(/page.css text/css bundle/page.css)
