// Any bytes may come as a body, a name or a header. They are refused, or what is made of them is clean.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "contest/server/clients.hpp"
#include "contest/server/export.hpp"
#include "contest/server/json.hpp"
#include "contest/server/names.hpp"
#include "contest/server/validator.hpp"
#include "replay/code.hpp"

namespace {

using namespace wingbeat;

void require(bool condition) {
  if (!condition) std::abort();
}

void try_name(std::string_view text) {
  const std::string name = contest::clean_name(text);
  require(contest::clean_name(name) == name);
  require(contest::name_key(name) == contest::name_key(" " + name));
  require(std::ranges::none_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }));
  require(std::string_view("=+-@").find(contest::spreadsheet_text(name).at(1)) == std::string_view::npos);
  std::string json = contest::to_json(contest::Entry{.name = name});
  require(contest::read_submission(json.insert(1, R"("player":"",)")).name == name);
}

void try_body(std::string_view text) {
  static contest::Validator validator;
  static const std::array contests{
      contest::Contest{.course = contest::StoredCourse::of({.seed = 4711}), .ends = 1}};
  const replay::Run run = validator.validate(contest::read_submission(text), contests, 0).run;
  require(run.course.seed == 4711 && replay::verify(replay::encode(run)).fault == replay::Fault::none);
}

void try_headers(std::string_view text) {
  if (const auto origin = contest::origin_of(text))
    require(origin->find_first_of(" \r\n*") == std::string::npos);
  require(contest::client_of("192.0.2.1", text) == contest::client_of("192.0.2.1", ""));
  require(!contest::client_of("::1", text).empty());
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto attempt : {try_name, try_body, try_headers}) {
    try {
      attempt({reinterpret_cast<const char*>(data), size});
    } catch (const contest::Refusal& refusal) {
      require(refusal.reason.status / 100 == 4 && !contest::refusal_reply(refusal).content->bytes.empty());
    }
  }
  return 0;
}
