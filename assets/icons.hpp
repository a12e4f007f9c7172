#pragma once

#include <cstdint>

namespace wingbeat::assets {

enum class Icon : std::uint8_t { none };

}  // namespace wingbeat::assets
