#include <map>

#include <qrcodegen.hpp>

#include "contest/server/actions.hpp"
#include "contest/server/names.hpp"
#include "contest/server/wire.hpp"
#include "course_file/course_file.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::contest {
namespace {

/// More than ever share one device.
constexpr std::size_t most_others = 100;

std::optional<wire::Player> player_for_page(Store& store, const std::string& secret,
                                            const Standing& standing) {
  const std::optional<Player> player = store.player(secret);
  if (!player) return std::nullopt;
  const auto score = standing.entry ? std::optional(standing.entry->score) : std::nullopt;
  return wire::Player{player->name, player->dealt, player->renamed, player->turned_down, player->wish, score};
}

std::string language_in(const Json& body) { return optional_text(body, "language").value_or(""); }

/// How the body's `player` stands in the present contest, and who the `others` on their device are.
Json get_standing(Store& store, const Json& body, Time /*now*/) {
  const std::string secret = secret_member(body);
  const Contest contest = store.present();
  const Standing standing = store.standing(contest, secret);

  wire::Standing reply{};
  reply.contest = contest.id;
  reply.player = player_for_page(store, secret, standing);
  reply.tied = standing.tied;
  reply.removed = standing.removed;
  if (standing.entry) reply.row = for_page(*standing.entry, true);
  if (const auto& refusal = standing.refusal)
    reply.refusal = {refusal->what(), std::string(refusal->reason.word)};
  for (const Json& other : body.value("others", Json::array())) {
    if (!other.is_string() || reply.others.size() == most_others) break;
    const auto theirs = other.get<std::string>();
    reply.others.push_back(player_for_page(store, theirs, store.standing(contest, theirs)));
  }
  return reply;
}

/// Makes the body's `player` known, with a nickname in their `language`, and takes a `name` that they typed.
Json set_name(Store& store, const Json& body, Time /*now*/) {
  std::optional<std::string> name = optional_text(body, "name");
  if (name) name = clean_name(*name);
  return {{"name", store.register_player(secret_member(body), name, language_in(body)).name}};
}

Json join(Store& store, const Json& body, Time now) {
  store.join(secret_member(body), language_in(body), now);
  return Json::object();
}

/// Keeps the body's `course` as its `player`'s, if it can be flown, and tells under which name.
Json hand_in(Store& store, const Json& body, Time /*now*/) {
  const std::string secret = secret_member(body);
  const sim::Course course = course_file::proved(course_file::read_text(text_member(body, "course")));
  return {{"name", store.hand_in(secret, replay::encode_course(course), language_in(body)).name}};
}

/// The QR code of the body's `text`, as rows of "#" and ".". A GET would put the owner's link into logs.
Json qr_code(Store& /*store*/, const Json& body, Time /*now*/) {
  constexpr std::size_t longest = 300;
  const std::string text = text_member(body, "text");
  if (text.size() > longest) throw Refusal(reasons::size, "This address is too long for a QR code.");
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '#' : '.';
  }
  return {{"rows", rows}};
}

}  // namespace

Action player_action(std::string_view name) {
  static const std::map<std::string_view, Action> actions{
      {"standing", get_standing}, {"name", set_name}, {"join", join}, {"hand-in", hand_in}, {"qr", qr_code}};
  const auto found = actions.find(name);
  return found == actions.end() ? nullptr : found->second;
}

}  // namespace wingbeat::contest
