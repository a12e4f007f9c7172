# CMake knows this platform only from version 3.31, and warns where it finds no file for it.
set(WASI 1)

# The archiver may be older than the compiler and unable to index its bitcode. The linker needs no index.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
