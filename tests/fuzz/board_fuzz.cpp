// Any bytes may come as a body, a name or a header. They are refused, or what is made of them is clean.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "board/clients.hpp"
#include "board/json.hpp"
#include "board/listing.hpp"
#include "board/names.hpp"
#include "board/validator.hpp"
#include "replay/code.hpp"

namespace {

using namespace wingbeat;

void require(bool condition) {
  if (!condition) std::abort();
}

void try_name(std::string_view text) {
  const std::string name = board::clean_name(text);
  require(board::clean_name(name) == name);
  require(board::name_key(name) == board::name_key(" " + name));
  require(std::ranges::none_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }));
  require(std::string_view("=+-@").find(board::spreadsheet_text(name).at(1)) == std::string_view::npos);
  std::string json = board::to_json(board::Entry{.name = name});
  require(board::read_submission(json.insert(1, R"("player":"",)")).name == name);
}

void try_body(std::string_view text) {
  static board::Validator validator;
  static const std::array contests{board::Contest{.course = board::Course::of({.seed = 4711}), .ends = 1}};
  const replay::Run run = validator.validate(board::read_submission(text), contests, 0).run;
  require(run.course.seed == 4711 && replay::verify(replay::encode(run)).fault == replay::Fault::none);
}

void try_headers(std::string_view text) {
  if (const auto origin = board::origin_of(text))
    require(origin->find_first_of(" \r\n*") == std::string::npos);
  require(board::client_of("192.0.2.1", text) == board::client_of("192.0.2.1", ""));
  require(!board::client_of("::1", text).empty());
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto attempt : {try_name, try_body, try_headers}) {
    try {
      attempt({reinterpret_cast<const char*>(data), size});
    } catch (const board::Refusal& refusal) {
      require(refusal.reason.status / 100 == 4 && !board::to_json(refusal).empty());
    }
  }
  return 0;
}
