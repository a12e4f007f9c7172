#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace wingbeat::contest {

/// A kind of refusal.
struct Reason {
  std::string_view word;  ///< The server's own pages pick a translation by it.
  unsigned status;
  std::string_view public_word = word;  ///< What /api/ says, as docs/contest-server.md promises.
};

namespace reasons {
inline constexpr Reason request{"request", 400};
inline constexpr Reason origin{"origin", 403};
inline constexpr Reason path{"path", 404};
inline constexpr Reason method{"method", 405};
inline constexpr Reason taken{"taken", 409};
inline constexpr Reason removed{"removed", 410};
inline constexpr Reason size{"size", 413};
inline constexpr Reason name{"name", 422};
inline constexpr Reason replay{"replay", 422};
inline constexpr Reason length{"length", 422};
inline constexpr Reason course{"course", 422};
inline constexpr Reason autopilot{"autopilot", 422};
inline constexpr Reason rate{"rate", 429};
inline constexpr Reason store{"store", 503};

inline constexpr Reason key{"key", 403};
inline constexpr Reason changed{"changed", 409};
inline constexpr Reason kept_out{"keptOut", 410, "removed"};
inline constexpr Reason removed_name{"removedName", 422, "name"};
inline constexpr Reason ended{"ended", 422, "course"};
inline constexpr Reason closed{"closed", 422, "course"};
}  // namespace reasons

/// The answer to a request that cannot be met, with a sentence for whoever sent it.
struct Refusal : std::runtime_error {
  Refusal(Reason why, const std::string& sentence) : std::runtime_error(sentence), reason(why) {}

  Reason reason;
};

}  // namespace wingbeat::contest
