#include "contest/server/page_routes.hpp"

#include <nlohmann/json.hpp>
#include <qrcodegen.hpp>

#include "assets/font.hpp"
#include "contest/server/json.hpp"
#include "contest/server/names.hpp"
#include "contest/server/secrets.hpp"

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

Reply standing_reply(Store& store, std::string_view body, Time /*now*/) {
  const Json asked = read_object(body);
  const std::string player = text_member(asked, "player");
  check_secret(player);
  std::string name = text_member(asked, "name");
  std::optional<Refusal> bad_name;
  try {
    if (!name.empty()) name = clean_name(name);
  } catch (const Refusal& refusal) {
    bad_name = refusal;
    name.clear();
  }
  const Contest contest = store.contests(INT64_MAX).front();
  const Standing standing = store.standing(contest, player, name);

  Json reply{{"contest", contest.id}, {"tied", standing.tied}, {"removed", standing.removed}};
  if (standing.entry) reply["row"] = page_json(*standing.entry, true);
  if (const auto refusal = standing.refusal ? standing.refusal : bad_name)
    reply["refusal"] = page_json(*refusal);
  return json_reply(200, to_line(reply));
}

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
