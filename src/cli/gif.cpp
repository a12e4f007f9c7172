#include "cli/gif.hpp"

#include <array>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#ifdef WINGBEAT_WITHOUT_GIFLIB

namespace wingbeat::cli {

GifEncoder::GifEncoder(Size size) : size_(size) {
  throw std::runtime_error("this build cannot write a GIF; install GIFLIB and build it again");
}
void GifEncoder::Closer::operator()(GifFileType*) const {}
void GifEncoder::add(std::span<const present::Pixel>, int) {}
std::string GifEncoder::finish() && { return {}; }

}  // namespace wingbeat::cli

#else

#include <gif_lib.h>

namespace wingbeat::cli {
namespace {

int append(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

}  // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifEncoder::GifEncoder(Size size) : size_(size), file_(EGifOpen(&bytes_, append, nullptr)) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, nullptr));

  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
  check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(file_.get()));
}

void GifEncoder::add(std::span<const present::Pixel> frame, int centiseconds) {
  present::GifFrame change = indexer_.next(frame);

  const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                     .DelayTime = centiseconds,
                                     .TransparentColor = present::GifFrame::unchanged};
  std::array<GifByteType, 4> control_bytes{};
  EGifGCBToExtension(&control, control_bytes.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, control_bytes.size(), control_bytes.data()));

  std::vector<GifColorType> colours;
  colours.reserve(change.colours.size());
  for (const auto [red, green, blue] : change.colours) colours.push_back({red, green, blue});
  const int count = static_cast<int>(colours.size());
  const ColorMapObject palette{
      .ColorCount = count, .BitsPerPixel = GifBitSize(count), .Colors = colours.data()};
  check(EGifPutImageDesc(file_.get(), 0, 0, size_.width, size_.height, false, &palette));
  check(EGifPutLine(file_.get(), change.indices.data(), static_cast<int>(change.indices.size())));
}

std::string GifEncoder::finish() && {
  file_.reset();
  return std::move(bytes_);
}

void GifEncoder::check(int result) const {
  if (result != GIF_OK && file_->Error == E_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
  if (result != GIF_OK)
    throw std::runtime_error(std::string("cannot make a GIF: ") + GifErrorString(file_->Error));
}

}  // namespace wingbeat::cli

#endif
