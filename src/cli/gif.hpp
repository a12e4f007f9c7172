#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "present/painter.hpp"

struct GifFileType;

namespace wingbeat::cli {

/// Makes a looping GIF in memory. Where a frame has more colours than a GIF may, close ones are merged.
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
  std::vector<present::Pixel> shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace wingbeat::cli
