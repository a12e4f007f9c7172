# Writes OUT, the source of contest::embedded_files(), from the list FILES. Run it with cmake -P.
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
  string(APPEND rows "      BuiltFile{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUT} "#include <array>

#include \"contest/server/page.hpp\"

std::span<const wingbeat::contest::BuiltFile> wingbeat::contest::embedded_files() {
  static constexpr std::array files{
${rows}  };
  return files;
}
")
