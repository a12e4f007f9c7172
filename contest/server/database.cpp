#include "contest/server/database.hpp"

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>
#include <utility>

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "contest/server/system.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

/// How long one process waits for another, such as `remove` for the server.
constexpr int busy_timeout_ms = 10'000;

}  // namespace

Database::Database(std::string file, Access access) : file_(std::move(file)), connection_(open(access)) {}

SQLite::Database Database::open(Access access) const try {
  const int flags = SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX;
  // To SQLite, "" and ":memory:" are stores that vanish, and "file:" begins a URI.
  const std::string path = utf8_path(file_).has_root_path() ? file_ : "./" + file_;
  // SQLite would make a file that everyone can read. It reports any failure below.
  if (access == Access::create) create_private(utf8_path(path));
  SQLite::Database file(path, flags | (access == Access::create ? SQLite::OPEN_CREATE : 0), busy_timeout_ms);
  if (access != Access::copy) return file;

  SQLite::Database copy("", flags);
  // Up to this size the copy stays in memory, and so needs no room on the disk.
  copy.exec("PRAGMA cache_size = -65536; PRAGMA journal_mode = MEMORY");
  // A busy server leaves only short gaps between its writes, and SQLite's own waits grow too long to hit one.
  file.setBusyTimeout(0);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(3 * busy_timeout_ms);
  for (SQLite::Backup backup(copy, file); backup.executeStep() != SQLITE_DONE;) {
    if (std::chrono::steady_clock::now() > deadline) throw StoreError("another program has locked it");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return copy;
} catch (const StoreError& error) {
  rethrow_with_file(error);
}

void Database::write(const std::function<void()>& work) try {
  SQLite::Transaction transaction(connection_, SQLite::TransactionBehavior::IMMEDIATE);
  work();
  transaction.commit();
} catch (const StoreError& error) {
  rethrow_with_file(error);
}

std::optional<std::int64_t> Database::data_version() {
  connection_.setBusyTimeout(0);
  std::optional<std::int64_t> version;
  try {
    version = find("PRAGMA data_version");
  } catch (const StoreError&) {
    version = std::nullopt;
  }
  connection_.setBusyTimeout(busy_timeout_ms);
  return version;
}

void Database::define(const char* name, std::string (*function)(std::string_view)) {
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
    const std::string result =
        reinterpret_cast<decltype(function)>(sqlite3_user_data(context))(text ? text : "");
    sqlite3_result_text(context, sqlite3_mprintf("%s", result.c_str()), -1, sqlite3_free);
  };
  connection_.createFunction(name, 1, true, reinterpret_cast<void*>(function), call);
}

void Database::copy_to(const std::string& file) {
  if (fs::exists(utf8_path(file))) throw StoreError(file + ": it exists already; choose another name");
  // A copy that is cut short must never look like a backup.
  const std::string unfinished = file + ".unfinished";
  fs::remove(utf8_path(unfinished));
  try {
    Database copy(unfinished, Access::create);
    if (SQLite::Backup(copy.connection_, connection_).executeStep() != SQLITE_DONE)
      throw StoreError("another program has locked it");
  } catch (const StoreError& error) {
    fs::remove(utf8_path(unfinished));
    throw StoreError(file + ": " + error.what());
  }
  fs::rename(utf8_path(unfinished), utf8_path(file));
}

void Database::make_private() const { contest::make_private(utf8_path(file_)); }

void Database::try_writing() try {
  // The superuser could write to it all the same, against the wish of whoever protected it.
  if ((fs::status(utf8_path(file_)).permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw StoreError("attempt to write a readonly database", SQLITE_READONLY);
  }
  const SQLite::Transaction never_committed(connection_, SQLite::TransactionBehavior::IMMEDIATE);
  connection_.exec("PRAGMA user_version = 0");
} catch (const StoreError& error) {
  rethrow_with_file(error);
}

void Database::rethrow_with_file(const StoreError& error) const {
  const int system_error = errno;
  const int code = error.getErrorCode();
  std::string message = error.what();
  if (message.starts_with(file_ + ": ")) throw StoreError(message, code);
  if (code == SQLITE_READONLY) message = "the store or its folder is read-only, so no entry could be kept";
  if (code == SQLITE_CORRUPT)
    message = "the store is damaged; put a backup in its place, or start a new one with --db";
  // SQLite's words for these two do not tell a missing folder or a quota from a broken disk.
  if (system_error != 0 && (code == SQLITE_CANTOPEN || code == SQLITE_IOERR))
    message += " (" + std::generic_category().message(system_error) + ")";
  throw StoreError(file_ + ": " + message, code);
}

}  // namespace wingbeat::contest
