// Any bytes may be dropped on the window as a translation. A count must still have its words.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "text/glyphs.hpp"
#include "text/preview.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingbeat::text;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  load_unifont(bytes);
  const Language tr = preview("any.mo", bytes).language.value_or(Language());
  count_lines(tr("Place {place} of {count}", {{"place", 1}, {"count", 2}}), 100);
  for (const int count : {0, 1, 2, 5, 112}) {
    if (tr.plural("{count} bird", "{count} birds", count).empty()) std::abort();
  }
  return 0;
}
