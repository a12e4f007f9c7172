#include "contest/server/single_instance.hpp"

#include <chrono>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "contest/server/system.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

constexpr const char* link_file = "owner-link";

}  // namespace

SingleInstance::SingleInstance(const fs::path& folder) : folder_(fs::absolute(folder)) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder_.string());
  make_private(folder_);
  lock_ = try_lock(folder_ / "lock");
  if (is_first()) fs::remove(folder_ / link_file, error);
}

void SingleInstance::publish_link(const std::string& link) const {
  create_private(folder_ / link_file);
  std::ofstream(folder_ / link_file) << link << '\n';
}

std::string SingleInstance::await_link() const {
  using namespace std::chrono_literals;
  for (auto waited = 0ms; waited < 15s; waited += 100ms) {
    std::ifstream file(folder_ / link_file);
    // A line without its end is still being written.
    if (std::string link; std::getline(file, link).good()) return link;
    std::this_thread::sleep_for(100ms);
  }
  throw std::runtime_error("another wingbeat-board is using " + folder_.string() + ", but has not started");
}

}  // namespace wingbeat::contest
