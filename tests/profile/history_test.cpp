// Random histories of three devices with two windows each, against a plain account of what happened.
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "sim/seeds.hpp"
#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

constexpr std::string_view save_of_1_1 = "wingbeat-save 2\nrounds 3 0 0 0 0 100 classic 1\nend\n";

/// A window, and the round that is paused in it.
struct Seat {
  Window window;
  std::optional<int> paused_round;
};

class History {
 public:
  explicit History(int seed) : random_(seed) {
    storages_[0] = files_.emplace_back(save_of_1_1);
    for (int seat = 0; seat < 6; ++seat) seats_.push_back({{++last_id_ * 100, storages_[seat / 2]}});
  }

  void step() {
    const int number = random_.between(0, 5);
    Seat& seat = seats_[number];
    const int choice = random_.between(0, 9);
    if (choice < 3) fly(seat);
    if (choice >= 3 && choice < 6) change_courses(seat.window);
    if (choice == 6) save_file(seat.window);
    if (choice == 7 || choice == 8) load_file(seat.window);
    // A write may fail, but the last before a window closes does not.
    if (choice == 9 || random_.between(0, 3) > 0)
      seat.window.save();
    else
      seat.window.sync(*seat.window.storage, today);
    if (choice == 9) seat = {{++last_id_ * 100, storages_[number / 2]}};
  }

  /// Every device saves a file. New devices load all the files that were ever saved, each in its own order.
  void check_the_end() {
    for (Seat& seat : seats_) seat.window.save();
    for (Seat& seat : seats_) {
      seat.window.save();
      save_file(seat.window);
    }
    std::array<std::string, 2> fresh;
    std::optional<Save> first;
    for (std::string& storage : {std::ref(fresh[0]), std::ref(fresh[1]), std::ref(storages_[1])}) {
      for (int left = static_cast<int>(files_.size()) - 1; left > 0; --left)
        std::swap(files_[left], files_[random_.between(0, left)]);
      Window window(++last_id_ * 100, storage);
      for (const std::string& file : files_) window.load_records_file(file, today);
      window.save();
      const Window restarted(++last_id_ * 100, storage);
      check(restarted);
      const Save result{.records = restarted.records(), .library = restarted.library()};
      ASSERT_EQ(write_save(result), write_save(first.value_or(result)));
      first = result;
    }
  }

 private:
  /// Begins a round or goes on with one, and then pauses or ends it.
  void fly(Seat& seat) {
    if (!seat.paused_round) scores_.push_back(0);
    const int round = seat.paused_round.value_or(static_cast<int>(scores_.size()) - 1);
    scores_[round] += random_.between(0, 14);
    const Outcome outcome{run_on({0, sim::daily_seed(some_day)}, scores_[round]), today};
    if (random_.between(0, 1) == 0) {
      // A page that is hidden may be closing, and may come back.
      seat.window.set_closing(random_.between(0, 1) == 0);
      seat.window.record_so_far(outcome);
      seat.window.set_closing(false);
      seat.paused_round = round;
    } else {
      seat.window.record(outcome);
      seat.paused_round.reset();
    }
  }

  void change_courses(Window& window) {
    const std::vector<SavedCourse> courses = window.courses();
    const int choice = courses.empty() ? 0 : random_.between(0, 4);
    SavedCourse saved = choice == 0 ? SavedCourse{} : courses[random_.next() % courses.size()];
    const int number = choice == 0 ? 0 : number_of(saved.course);
    if (choice == 1) {
      window.library().remove(saved.course);
      standing_.erase(number);
    } else if (choice == 2) {
      window.library().keep(saved.course, today);
      window.record_sent(run_on(saved.course, 2), today);
      sent_.insert(number);
    } else {
      if (saved.is_draft) standing_.erase(number);
      if (choice == 0)
        window.add(numbered_course(++last_id_));
      else
        window.library().edit(saved, numbered_course(++last_id_), today);
      standing_.insert(last_id_);
    }
  }

  void save_file(const Window& window) {
    files_.push_back(window.records_file());
    shown_in_file_[files_.back()] = window.numbers();
    backed_up_.merge(window.numbers());
  }

  void load_file(Window& window) {
    const std::string& file = files_[random_.next() % files_.size()];
    Numbers both = window.numbers();
    both.merge(Numbers(shown_in_file_[file]));
    window.load_records_file(file, today);
    EXPECT_EQ(window.numbers(), both);
    EXPECT_EQ(window.load_records_file(file, today), LoadResult::nothing_new);
  }

  void check(const Window& window) const {
    const Records& records = window.records();
    MedalCounts medals{3};
    for (const int score : scores_) ++medals[sim::medal_for(score)];
    EXPECT_EQ(records.medal_counts(usual), medals);
    EXPECT_EQ(records.daily_tries(some_day, 0), std::ssize(scores_));
    std::vector<int> best = scores_;
    std::ranges::sort(best, std::greater());
    best.resize(ScoreTable::places);
    for (int place = 0; place < ScoreTable::places; ++place)
      EXPECT_EQ(records.table(usual).top[place].score, best[place]) << place;

    EXPECT_EQ(window.numbers(), backed_up_);
    EXPECT_TRUE(std::ranges::includes(window.numbers(), standing_));
    for (const int number : sent_) EXPECT_TRUE(records.best_sent_on(numbered_course(number))) << number;
  }

  Random random_;
  int last_id_ = 0;
  std::array<std::string, 3> storages_;
  std::vector<Seat> seats_;
  std::vector<std::string> files_;
  std::map<std::string, Numbers> shown_in_file_;
  std::vector<int> scores_;  ///< Of each round, as far as it got.
  Numbers standing_;         ///< The courses that nobody removed, or edited as a draft.
  Numbers backed_up_;
  Numbers sent_;
};

TEST(Histories, NothingIsLostNoRoundCountsTwiceAndTheOrderOfLoadingDoesNotMatter) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    History history(seed);
    for (int step = 0; step < 100; ++step) history.step();
    history.check_the_end();
  }
}

}  // namespace
}  // namespace wingbeat::profile
