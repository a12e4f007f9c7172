# Toolchain for the sanitizers and fuzzers.
include(${CMAKE_CURRENT_LIST_DIR}/find_clang.cmake)
wingbeat_find_clang(-fsanitize=address,undefined,fuzzer-no-link)
