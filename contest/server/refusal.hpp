#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace wingbeat::contest {

/// A kind of refusal. Its word is public: <wingbeat-board> picks a translation by it.
struct Reason {
  std::string_view word;
  unsigned status;
  std::string_view detail;  ///< Lets the server's own pages tell apart refusals that share a word.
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

inline constexpr Reason key{"origin", 403, "key"};
inline constexpr Reason kept_out{"removed", 410, "keptOut"};
inline constexpr Reason removed_name{"name", 422, "removedName"};
inline constexpr Reason ended{"course", 422, "ended"};
inline constexpr Reason closed{"course", 422, "closed"};
}  // namespace reasons

/// The answer to a request that cannot be met, with a sentence for whoever sent it.
struct Refusal : std::runtime_error {
  Refusal(Reason why, const std::string& sentence) : std::runtime_error(sentence), reason(why) {}

  Reason reason;
};

}  // namespace wingbeat::contest
