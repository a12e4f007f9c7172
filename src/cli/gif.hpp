#pragma once

#include <memory>
#include <span>
#include <string>

#include "present/files/gif_frames.hpp"

struct GifFileType;

namespace wingbeat::cli {

/// Makes a looping GIF in memory.
class GifEncoder {
 public:
  explicit GifEncoder(Size size);
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;

  void add(std::span<const present::Pixel> frame, int centiseconds);
  /// Ends the GIF and returns the bytes of its file.
  std::string finish() &&;

 private:
  struct Closer {
    void operator()(GifFileType* file) const;
  };

  void check(int result) const;

  Size size_;
  present::GifIndexer indexer_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace wingbeat::cli
