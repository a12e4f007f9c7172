#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "contest/server/contest.hpp"
#include "contest/server/http_types.hpp"
#include "contest/server/refusal.hpp"

namespace wingbeat::contest {

using Json = nlohmann::ordered_json;

namespace wire {
struct Contest;
struct Row;
}  // namespace wire

/// Parses the body of a POST. Throws a Refusal unless it is an object.
Json read_object(std::string_view body);
/// The four readers of an object's members throw a Refusal if it is of another type, and `text_member` and
/// `number_member` also if it is missing.
std::optional<std::string> optional_text(const Json& object, const std::string& key);
std::optional<std::int64_t> optional_number(const Json& object, const std::string& key);
std::string text_member(const Json& object, const std::string& key);
std::int64_t number_member(const Json& object, const std::string& key);
bool is_true(const Json& object, const std::string& key);
/// The object's `player`. Throws a Refusal unless it has the form of a secret.
std::string secret_member(const Json& object);

/// Parses the body of POST /api/runs. Other members than a Submission's are ignored.
Submission read_submission(std::string_view body);

/// One line of JSON.
std::string to_line(const Json& value);

// The public forms, each as one line.
std::string to_json(const Contest& contest);
std::string to_json(const Entry& entry);
/// For `list --json`: the entry with its contest, its time and, in a game of heats, its player's results.
std::string to_json(const Contest& contest, const Entry& entry, std::span<const HeatResult> heats);

// The forms for the server's own pages.
wire::Contest for_page(const Contest& contest);
wire::Row for_page(const Entry& entry, bool with_replay);

/// With `is_public`, its reason is one of those that docs/contest-server.md lists.
Reply refusal_reply(const Refusal& refusal, bool is_public = false);

}  // namespace wingbeat::contest
