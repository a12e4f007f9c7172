// Makes what contest/bench/load.mjs needs, in the present folder: stores of a thousand and of a million
// entries, and request bodies that neither holds. All are real runs on course 4711, with 1 to 20 points.
#include <exception>
#include <fstream>
#include <iostream>
#include <unordered_set>

#include "base/random.hpp"
#include "contest/server/store.hpp"
#include "contest/tests/runs.hpp"
#include "replay/code.hpp"

namespace wingbeat::contest {
namespace {

Contest the_contest() { return {.id = 1, .course = StoredCourse::of({.seed = 4711})}; }

class Crowd {
 public:
  ValidSubmission next() {
    replay::Run run;
    do {
      run = testing::run_scoring(random_.between(1, 20), ++hands_);
    } while (!seen_.insert(std::hash<std::string>{}(replay::encode(run))).second);
    const std::string secret = std::to_string(random_.next()) + "secret" + std::to_string(hands_);
    return {the_contest(), "Player " + std::to_string(hands_), secret, run};
  }

 private:
  Random random_{1};
  std::uint64_t hands_ = 0;
  std::unordered_set<std::size_t> seen_;
};

void fill(const std::string& file, int count, Crowd& crowd) {
  Store store(file, Access::create);
  store.start({the_contest()}, 0);
  for (int done = 0; done < count;) {
    std::vector<ValidSubmission> batch(std::min(count - done, 50'000));
    for (ValidSubmission& candidate : batch) candidate = crowd.next();
    done += static_cast<int>(store.enter(batch).size());
  }
}

void write_bodies(const std::string& file, int count, Crowd& crowd) {
  std::ofstream out(file);
  for (int i = 0; i < count; ++i) {
    const ValidSubmission one = crowd.next();
    out << R"({"name":")" << one.name.value_or("") << R"(","player":")" << one.player << R"(","replay":")"
        << replay::encode(one.run) << "\"}\n";
  }
}

}  // namespace
}  // namespace wingbeat::contest

int main() try {
  wingbeat::contest::Crowd crowd;
  fill("thousand.db", 1000, crowd);
  fill("million.db", 1'000'000, crowd);
  write_bodies("bodies.jsonl", 50'000, crowd);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
