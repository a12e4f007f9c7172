#include "contest/server/room_thread.hpp"

#include <chrono>
#include <ctime>
#include <random>

#include "contest/server/secrets.hpp"
#include "contest/server/wire.hpp"
#include "replay/code.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::contest {
namespace {

/// Each broadcast costs a write to every page, and each flap waits for the next one.
constexpr std::chrono::milliseconds between_broadcasts{80};
/// While people arrive, the list of names is sent no more often than this.
constexpr Millis between_rooms = 500;
/// A page that hears nothing for longer connects again.
constexpr Millis between_heartbeats = 500;

Millis clock_now() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

std::vector<std::int32_t> flaps_in(const Json& body) {
  std::vector<std::int32_t> flaps;
  for (const Json& flap : body.value("flaps", Json::array())) {
    if (!flap.is_number_unsigned() || flap > sim::max_ticks)
      throw Refusal(reasons::request, R"(The body's "flaps" must be a list of ticks.)");
    flaps.push_back(flap.get<std::int32_t>());
  }
  return flaps;
}

std::string event_of(const wire::Update& update) { return "data: " + to_line(update) + "\n\n"; }

}  // namespace

RoomThread::RoomThread(StoreThread& store)
    : store_(store), snapshot_(store.latest()), thread_(&RoomThread::work, this) {}

std::shared_ptr<EventStream> RoomThread::listen() {
  auto stream = std::make_shared<EventStream>();
  const std::scoped_lock lock(mutex_);
  if (closed_) stream->end();
  newcomers_.push_back(stream);
  return stream;
}

wire::Receipt RoomThread::report(const Json& body) {
  const std::string hash = hash_secret(secret_member(body));
  const std::optional<Millis> start = optional_number(body, "start");
  const auto tick = std::min<std::int64_t>(optional_number(body, "tick").value_or(0), sim::max_ticks);
  const std::vector<std::int32_t> flaps = flaps_in(body);

  wire::Receipt receipt{};
  const std::scoped_lock lock(mutex_);
  const auto& players = snapshot_->roster().player_by_hash;
  const auto found = players.find(hash);
  if (!room_ || found == players.end()) return receipt;
  const std::int64_t player = found->second;
  const Millis now = clock_now();
  receipt.player = player;
  room_->hear_from(player, now);
  if (start) room_->report(player, *start, flaps, static_cast<std::int32_t>(tick), now);

  const std::optional<Heat>& heat = room_->heat();
  if (const Racer* racer = heat ? heat->racer(player) : nullptr; heat && racer != nullptr) {
    receipt.start = heat->start();
    receipt.tick = racer->tick();
    if (!racer->is_flying() || heat->is_decided()) receipt.place = heat->place_so_far(*racer);
    if (racer->foul != Foul::none) receipt.foul = racer->foul == Foul::ahead ? "ahead" : "behind";
  }
  return receipt;
}

void RoomThread::set_held(bool held) {
  const std::scoped_lock lock(mutex_);
  follow_contest();
  if (room_) held ? room_->hold() : room_->go();
  next_room_check_ = 0;
}

void RoomThread::close() {
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    for (const auto& stream : listeners_) stream->end();
    for (const auto& stream : newcomers_) stream->end();
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void RoomThread::work() {
  std::unique_lock lock(mutex_);
  while (!closed_) {
    const Millis now = clock_now();
    follow_contest();
    advance(now);
    broadcast(now);
    wake_.wait_for(lock, between_broadcasts);
  }
}

/// The room starts afresh from the store whenever the owner starts, ends or reopens a contest.
void RoomThread::follow_contest() {
  snapshot_ = store_.latest();
  const Contest& present = snapshot_->plan().contest;
  const bool is_same = present.id == contest_.id && present.heats == contest_.heats;
  const bool goes_on = is_same && room_ && (present.ends ? room_->is_over() : !contest_.ends);
  contest_ = present;
  if (goes_on) return;
  if (!room_ && !present.heats) return;
  room_.reset();
  unsaved_.clear();
  sent_.clear();
  const int flown = snapshot_->roster().flown;
  const replay::Run plan{.course = present.course.decode(), .speed = present.speed};
  if (present.heats) room_.emplace(plan, present.ends ? flown : *present.heats, flown);
  next_room_check_ = 0;
}

void RoomThread::advance(Millis now) {
  if (!room_) return;
  if (snapshot_->roster().flown >= room_->flown()) unsaved_.clear();
  if (!unsaved_.empty()) return save(now);

  const Room::Event event = room_->advance(now, sim::random_seed(std::random_device()()));
  const std::optional<Heat>& heat = room_->heat();
  if (event == Room::Event::none || !heat) return;
  next_room_check_ = 0;
  if (event == Room::Event::heat_begun) {
    sent_.assign(heat->racers().size(), {});
    const auto begin = [id = contest_.id, number = room_->flown() + 1](Store& store) {
      store.begin_heat(id, number);
      return Reply{};
    };
    return store_.submit({.task = begin, .time = std::time(nullptr)});
  }
  for (const Racer& racer : heat->racers()) {
    const replay::Flight& flight = racer.flight;
    const std::string code = replay::encode(flight.world().over() ? flight.run() : replay::fly(flight.run()));
    unsaved_.push_back({racer.player, room_->flown(), racer.place, racer.points, code});
  }
  next_save_ = now;
  save(now);
}

/// Storing a heat twice changes nothing, so this just tries until the store has it.
void RoomThread::save(Millis now) {
  constexpr Millis between_tries = 2000;
  if (now < next_save_) return;
  next_save_ = now + between_tries;
  const Time time = std::time(nullptr);
  const auto record = [id = contest_.id, results = unsaved_, time](Store& store) {
    store.record_heat(id, results, time);
    return Reply{};
  };
  store_.submit({.task = record, .time = time});
}

void RoomThread::broadcast(Millis now) {
  if (listeners_.empty() && newcomers_.empty()) return;
  wire::Update update = update_since(sent_, now);
  if (now >= next_room_check_) {
    next_room_check_ = now + between_rooms;
    wire::Room room = describe_room();
    if (std::string text = to_line(room); text != sent_room_) {
      sent_room_ = std::move(text);
      update.room = std::move(room);
    }
  }
  const bool is_counting_down = update.clock < 0;
  if (update.room || !update.moves.empty() || is_counting_down || now >= next_heartbeat_) {
    next_heartbeat_ = now + between_heartbeats;
    const std::string event = event_of(update);
    std::erase_if(listeners_, [&](const auto& stream) { return !stream->write(event); });
  }

  if (newcomers_.empty()) return;
  std::vector<Sent> nothing(sent_.size());
  wire::Update whole = update_since(nothing, now);
  whole.room = describe_room();
  const std::string event = "retry: 500\n" + event_of(whole);
  for (const auto& stream : std::exchange(newcomers_, {})) {
    if (stream->write(event)) listeners_.push_back(stream);
  }
}

wire::Room RoomThread::describe_room() const {
  wire::Room room{};
  room.contest = contest_.id;
  if (!room_) return room;
  const Roster& roster = snapshot_->roster();
  const auto bird_of = [&](std::int64_t player) {
    const auto found = roster.members.find(player);
    return found == roster.members.end() ? wire::Bird{player, 0, "", 0, 0}
                                         : wire::Bird{player, found->second.entry, found->second.name, 0, 0};
  };
  room.heats = contest_.heats.value_or(0);
  room.flown = room_->flown();
  room.speed = contest_.speed;
  room.racing = room_->is_racing();
  room.over = room_->is_over();
  room.held = room_->is_held();
  const std::optional<Heat>& heat = room_->heat();
  room.broken = !heat && roster.begun > roster.flown;
  // During a heat, names that come and go would only take bandwidth from the flaps.
  const std::vector<std::int64_t> present = room_->present();
  for (const std::int64_t player : room.racing ? std::vector<std::int64_t>() : present) {
    if (roster.members.contains(player)) room.present.push_back(bird_of(player));
  }
  if (!heat) return room;
  room.start = heat->start();
  room.course = replay::encode(replay::fly(heat->plan()));
  for (const Racer& racer : heat->racers()) {
    wire::Bird& bird = room.racers.emplace_back(bird_of(racer.player));
    bird.place = racer.place;
    bird.points = racer.points;
  }
  return room;
}

wire::Update RoomThread::update_since(std::vector<Sent>& sent, Millis now) const {
  wire::Update update{};
  if (!room_) return update;
  if (const auto next = room_->next_countdown()) update.next_in = std::max<Millis>(0, *next - now);
  const std::optional<Heat>& heat = room_->heat();
  if (!heat) return update;
  update.clock = now - heat->start();
  for (std::size_t i = 0; i < sent.size(); ++i) {
    const Racer& racer = heat->racers()[i];
    const std::vector<std::int32_t>& flaps = racer.flight.run().flaps;
    if (racer.tick() == sent[i].tick && racer.is_flying() == sent[i].is_flying) continue;
    std::vector<int>& move =
        update.moves.emplace_back(std::vector{static_cast<int>(i), racer.tick(), racer.is_flying() ? 1 : 0});
    move.insert(move.end(), flaps.begin() + static_cast<std::ptrdiff_t>(sent[i].flaps), flaps.end());
    sent[i] = {racer.tick(), flaps.size(), racer.is_flying()};
  }
  return update;
}

}  // namespace wingbeat::contest
