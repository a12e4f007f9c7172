#pragma once

#include "contest/server/json.hpp"
#include "contest/server/messages.hpp"
#include "contest/server/store.hpp"

// Courses that players make at /play/ and hand to the owner.
namespace wingbeat::contest {

/// Keeps the body's `course` as its `player`'s, if it can be flown, and tells under which name.
Reply hand_in_reply(Store& store, std::string_view body, Time now);

// The owner's actions.
Json list_hand_ins(Store& store, const Json& body, Time now);
/// Takes the course of the body's `id` off the list, or without `removed` puts it back.
Json remove_hand_in(Store& store, const Json& body, Time now);

}  // namespace wingbeat::contest
