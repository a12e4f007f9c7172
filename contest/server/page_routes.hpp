#pragma once

#include <span>
#include <string>

#include "contest/server/messages.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

// What the server's own pages ask for without a key. None of it is a public interface.

/// The QR code of the body's `text`, as rows of "#" and ".". It is a POST so that no proxy logs the owner's
/// link.
Reply qr_reply(Store& store, std::string_view body, Time now);
/// The addresses at which other devices reach the server.
Reply addresses_reply(std::span<const std::string> addresses);
/// The game's pixel font, as rows of "#" and "." for each letter.
SharedContent font_content();

}  // namespace wingbeat::contest
