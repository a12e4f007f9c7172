# Toolchain for the browser's module: cmake --toolchain cmake/wasm.cmake -B build/wasm
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/../src/wasm)

include(${CMAKE_CURRENT_LIST_DIR}/find_clang.cmake)
wingbeat_find_clang(--target=wasm32-wasi -fno-exceptions)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)

set(CMAKE_CXX_FLAGS_INIT
    "-fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors -msimd128 -mbulk-memory -mnontrapping-fptoint")
# Most code runs once a frame at most, while each 10 kB delay the start by 50 ms on a slow network.
# src/wasm/CMakeLists.txt names the files that are optimised for speed instead.
set(CMAKE_CXX_FLAGS_RELEASE
    "-Oz -flto -DNDEBUG -fvisibility=hidden -fvirtual-function-elimination -fstrict-enums -fno-sized-deallocation"
    CACHE STRING "" FORCE)
# Even at -Oz, LLVM takes a call for longer than it is in WebAssembly, and so inlines too much.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  add_compile_options("SHELL:-mllvm -inline-threshold=-15")
  add_link_options(LINKER:-mllvm=-inline-threshold=-15)
endif()
