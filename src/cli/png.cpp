#include "cli/png.hpp"

#include <cstdlib>
#include <new>
#include <stdexcept>

#ifdef WINGBEAT_WITHOUT_STB

std::string wingbeat::cli::encode_png(std::span<const present::Pixel>, Size) {
  throw std::runtime_error("this build cannot write a PNG; install stb_image_write.h and build it again");
}

#else

namespace {

/// When memory runs out, stb would go on writing past the end of its buffer.
[[maybe_unused]] void* or_throw(void* memory) { return memory ? memory : throw std::bad_alloc(); }

}  // namespace

#define STBIW_MALLOC(size) or_throw(std::malloc(size))
#define STBIW_REALLOC(memory, size) or_throw(std::realloc(memory, size))
#define STBIW_FREE(memory) std::free(memory)

// The analyser would judge the library's code as well as ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace wingbeat::cli {

std::string encode_png(std::span<const present::Pixel> pixels, Size size) {
  constexpr int channels = sizeof(present::Pixel);
  const auto append = [](void* bytes, void* more, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(more), count);
  };
  std::string bytes;
  if (stbi_write_png_to_func(append, &bytes, size.width, size.height, channels, pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

}  // namespace wingbeat::cli

#endif
