# Writes OUT, the source of contest::embedded_files(), from all files under FOLDER. Run it with cmake -P.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
foreach(name IN LISTS names)
  file(SIZE ${FOLDER}/${name} size)
  file(READ ${FOLDER}/${name} hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
  string(APPEND rows "      StaticFile{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUT} "#include <array>

#include \"contest/server/static_files.hpp\"

std::span<const wingbeat::contest::StaticFile> wingbeat::contest::embedded_files() {
  static constexpr std::array files{
${rows}  };
  return files;
}
")
