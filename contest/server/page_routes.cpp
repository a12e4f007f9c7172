#include "contest/server/page_routes.hpp"

#include <nlohmann/json.hpp>
#include <qrcodegen.hpp>

#include "assets/font.hpp"
#include "contest/server/json.hpp"

namespace wingbeat::contest {
namespace {

Json bitmap(int width, int height, auto is_set) {
  Json rows = Json::array();
  for (int y = 0; y < height; ++y) {
    std::string row;
    for (int x = 0; x < width; ++x) row += is_set(x, y) ? '#' : '.';
    rows.push_back(row);
  }
  return rows;
}

}  // namespace

Reply qr_reply(Store& /*store*/, std::string_view body, Time /*now*/) {
  constexpr std::size_t longest = 300;
  const std::string text = text_member(read_object(body), "text");
  if (text.size() > longest) throw Refusal(reasons::size, "This address is too long for a QR code.");
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  const Json rows =
      bitmap(code.getSize(), code.getSize(), [&](int x, int y) { return code.getModule(x, y); });
  return json_reply(200, to_line({{"rows", rows}}));
}

Reply addresses_reply(std::span<const std::string> addresses) {
  return json_reply(200, to_line({{"addresses", std::vector(addresses.begin(), addresses.end())}}));
}

SharedContent font_content() {
  Json letters = Json::array();
  for (const assets::Glyph& glyph : assets::letters()) {
    const auto is_set = [&](int x, int y) { return (glyph.rows[y] & (0x8000U >> x)) != 0; };
    letters.push_back({{"code", static_cast<int>(glyph.code)}, {"rows", bitmap(glyph.width, 16, is_set)}});
  }
  return std::make_shared<Content>(json_type, to_line({{"letters", letters}}));
}

}  // namespace wingbeat::contest
