#include "cli/gif.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <stdexcept>
#include <unordered_map>
#include <utility>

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

using present::Pixel;

constexpr GifPixelType unchanged = 0;

/// A frame as indices into its own colours, with `unchanged` for what the last frame already shows.
struct Difference {
  std::vector<GifColorType> colours{GifColorType{}};
  std::vector<GifPixelType> indices;
};

/// Colours that differ only in the lowest `spare_bits` of their channels share an index.
Difference difference(std::span<const Pixel> frame, std::span<const Pixel> shown, int spare_bits) {
  const Pixel kept_bits = (0xffU << spare_bits & 0xffU) * 0x01010101U;
  // Shorter gaps break up more patterns than they save, and the file grows.
  constexpr std::size_t shortest_gap = 16;
  Difference result{.indices = std::vector(frame.size(), unchanged)};
  std::unordered_map<Pixel, GifPixelType> index_of;
  for (std::size_t i = 0; i < frame.size();) {
    const std::span rest = frame.subspan(i);
    const std::size_t same = std::ranges::mismatch(rest, shown.subspan(i)).in1 - rest.begin();
    if (same >= shortest_gap) {
      i += same;
      continue;
    }
    for (const std::size_t end = i + std::max<std::size_t>(same, 1); i < end; ++i) {
      const auto [entry, is_new] =
          index_of.try_emplace(frame[i] & kept_bits, static_cast<GifPixelType>(result.colours.size()));
      const auto [red, green, blue, alpha] = std::bit_cast<std::array<GifByteType, 4>>(frame[i]);
      if (is_new) result.colours.push_back({red, green, blue});
      result.indices[i] = entry->second;
    }
  }
  result.colours.resize(std::bit_ceil(std::max<std::size_t>(2, result.colours.size())));
  return result;
}

int append(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

}  // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifEncoder::GifEncoder(Size size)
    : size_(size), shown_(std::size_t(size.width) * size.height), file_(EGifOpen(&bytes_, append, nullptr)) {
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

void GifEncoder::add(std::span<const Pixel> frame, int centiseconds) {
  // Only a scale that is not whole makes more colours than a GIF can hold.
  Difference change = difference(frame, shown_, 0);
  for (int spare_bits = 2; change.colours.size() > 256; ++spare_bits)
    change = difference(frame, shown_, spare_bits);
  std::ranges::copy(frame, shown_.begin());

  const GraphicsControlBlock control{
      .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = unchanged};
  std::array<GifByteType, 4> control_bytes{};
  EGifGCBToExtension(&control, control_bytes.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, control_bytes.size(), control_bytes.data()));

  const int count = static_cast<int>(change.colours.size());
  const ColorMapObject palette{
      .ColorCount = count, .BitsPerPixel = GifBitSize(count), .Colors = change.colours.data()};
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
