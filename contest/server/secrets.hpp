#pragma once

#include <string>
#include <string_view>

namespace wingbeat::contest {

/// Throws a Refusal unless `player` has the form of a player's secret.
void check_secret(std::string_view player);
/// What the store keeps in place of a player's secret: its BLAKE2b hash, in hexadecimal.
std::string hash_secret(std::string_view player);

/// A random key for the owner's page, of 128 bits.
std::string new_owner_key();
/// Compares in constant time. An empty key matches nothing.
bool is_owner_key(std::string_view given, std::string_view key);

}  // namespace wingbeat::contest
