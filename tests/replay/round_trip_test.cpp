#include <string>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "replay/code.hpp"

namespace wingbeat::replay {
namespace {

TEST(Code, RoundTripsAnyWellFormedRun) {
  EXPECT_TRUE(rc::check([] {
    const auto any = [](auto low, auto high) {
      return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
    };
    replay::Run run{.course = {static_cast<sim::Mode>(any(0, sim::mode_count - 1)),
                               any(-sim::max_seed, sim::max_seed) / (sim::Seed{1} << any(0, 53))},
                    .speed = any(min_speed, full_speed),
                    .flaps = {0}};
    for (int left = any(0, 200); left > 0; --left) run.flaps.push_back(run.flaps.back() + any(1, 300));
    run.result = {any(0, 100'000), any(run.flaps.back() + 1, sim::max_ticks),
                  static_cast<sim::Cause>(any(0, 2))};

    const std::string code = encode(run);
    const Verdict verdict = decode(code);
    RC_ASSERT(verdict.fault == Fault::none && verdict.run == run);
    RC_ASSERT(code.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }));
}

}  // namespace
}  // namespace wingbeat::replay
