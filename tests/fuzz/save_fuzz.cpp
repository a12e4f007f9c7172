// Any bytes may be in storage. Whatever is made of them must be written back as a sound save that reads the
// same.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "profile/save_format.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingbeat::profile;
  Save first;
  read_save({reinterpret_cast<const char*>(data), size}, first);
  Save second;
  if (read_save(write_save(first), second) != SaveHealth::ok || first != second) std::abort();
  return 0;
}
