#include "contest/server/player_routes.hpp"

#include "contest/server/names.hpp"
#include "contest/server/wire.hpp"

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

}  // namespace

Reply standing_reply(Store& store, std::string_view body, Time /*now*/) {
  const Json asked = read_object(body);
  const std::string secret = secret_member(asked);
  const Contest contest = store.contests(INT64_MAX).front();
  const Standing standing = store.standing(contest, secret);

  wire::Standing reply{};
  reply.contest = contest.id;
  reply.player = player_for_page(store, secret, standing);
  reply.tied = standing.tied;
  reply.removed = standing.removed;
  if (standing.entry) reply.row = for_page(*standing.entry, true);
  if (standing.refusal) reply.refusal = for_page(*standing.refusal);
  for (const Json& other : asked.value("others", Json::array())) {
    if (!other.is_string() || reply.others.size() == most_others) break;
    const auto theirs = other.get<std::string>();
    reply.others.push_back(player_for_page(store, theirs, store.standing(contest, theirs)));
  }
  return json_reply(200, to_line(reply));
}

Reply name_reply(Store& store, std::string_view body, Time /*now*/) {
  const Json asked = read_object(body);
  const std::optional<std::string> typed = optional_text(asked, "name");
  const Player player =
      store.meet(secret_member(asked), typed ? std::optional(clean_name(*typed)) : std::nullopt,
                 optional_text(asked, "language").value_or(""));
  return json_reply(200, to_line({{"name", player.name}}));
}

Reply join_reply(Store& store, std::string_view body, Time now) {
  const Json asked = read_object(body);
  store.join(secret_member(asked), optional_text(asked, "language").value_or(""), now);
  return json_reply(200, "{}");
}

}  // namespace wingbeat::contest
