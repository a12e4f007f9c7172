#include "contest/server/secrets.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <sodium.h>

#include "contest/server/limits.hpp"
#include "contest/server/refusal.hpp"

namespace wingbeat::contest {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("cannot start libsodium");
}

std::string hexadecimal(std::span<const unsigned char> bytes) {
  std::string text(2 * bytes.size() + 1, '\0');
  sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
  text.pop_back();
  return text;
}

}  // namespace

void check_secret(std::string_view player) {
  const auto is_allowed = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (player.size() < min_secret_length || player.size() > max_secret_length ||
      !std::ranges::all_of(player, is_allowed)) {
    throw Refusal(reasons::request, "\"player\" must be a secret of " + std::to_string(min_secret_length) +
                                        " to " + std::to_string(max_secret_length) + " letters and digits.");
  }
}

// Secrets are random, unlike passwords, so they need neither a salt nor a slow hash.
std::string hash_secret(std::string_view player) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_blake2b_BYTES_MIN> hash{};
  crypto_generichash_blake2b(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(player.data()),
                             player.size(), nullptr, 0);
  return hexadecimal(hash);
}

std::string new_owner_key() {
  start_sodium();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hexadecimal(bytes);
}

bool is_owner_key(std::string_view given, std::string_view key) {
  return !key.empty() && given.size() == key.size() &&
         sodium_memcmp(given.data(), key.data(), key.size()) == 0;
}

}  // namespace wingbeat::contest
