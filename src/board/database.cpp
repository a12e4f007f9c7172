#include "board/database.hpp"

#include <system_error>
#include <utility>

#include <sqlite3.h>

namespace wingbeat::board {
namespace {

/// How long a writer waits for another, such as `remove` for the server.
constexpr int patience_ms = 10'000;

}  // namespace

Rows::Rows(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int result = sqlite3_step(statement_.get());
  if (result == SQLITE_ROW) return true;
  if (result != SQLITE_DONE) database_->check(result);
  return false;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::optional<std::int64_t> Rows::integer_or_null(int column) const {
  if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
  return integer(column);
}

std::string Rows::text(int column) const {
  const unsigned char* text = sqlite3_column_text(statement_.get(), column);
  return text ? reinterpret_cast<const char*>(text) : "";
}

void Rows::bind(int place, std::int64_t value) {
  database_->check(sqlite3_bind_int64(statement_.get(), place, value));
}

void Rows::bind(int place, std::optional<std::int64_t> value) {
  if (value) return bind(place, *value);
  database_->check(sqlite3_bind_null(statement_.get(), place));
}

void Rows::bind(int place, std::string_view value) {
  database_->check(sqlite3_bind_text64(statement_.get(), place, value.data(), value.size(), SQLITE_TRANSIENT,
                                       SQLITE_UTF8));
}

Database::Database(std::string file, bool may_create)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
  // To SQLite, "" and ":memory:" are stores that vanish, and "file:" begins a URI.
  const std::string path = file_.starts_with('/') ? file_ : "./" + file_;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(result);
  check(sqlite3_busy_timeout(opened, patience_ms));
}

void Database::run_script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

void Database::write(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // After some errors SQLite has rolled back already, and then this does nothing.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

sqlite3_stmt* Database::compiled(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  statements_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  std::string cause = sqlite3_errmsg(connection_.get());
  const int system_error = sqlite3_system_errno(connection_.get());
  if (system_error != 0 && (result == SQLITE_CANTOPEN || result == SQLITE_IOERR)) {
    cause += " (" + std::generic_category().message(system_error) + ")";
  }
  fail(cause);
}

void Database::fail(const std::string& cause) const { throw StoreError(file_ + ": " + cause); }

}  // namespace wingbeat::board
