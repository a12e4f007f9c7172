#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// SQLite with owners for its handles. Values reach SQL only as parameters.
namespace wingbeat::board {

/// Names the file and the cause.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Database;

/// A statement under way.
class Rows {
 public:
  /// Goes to the next row, or the first, and tells whether there is one.
  bool next();

  std::int64_t integer(int column) const;
  std::optional<std::int64_t> integer_or_null(int column) const;
  std::string text(int column) const;

 private:
  friend Database;
  Rows(const Database& database, sqlite3_stmt* statement);

  void bind(int place, std::int64_t value);
  void bind(int place, std::optional<std::int64_t> value);
  void bind(int place, std::string_view value);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;  ///< Reset at the end, for its next use.
};

/// One connection, for one thread at a time. Every failure is a StoreError.
class Database {
 public:
  Database(std::string file, bool may_create);

  /// `sql` must be a literal: it is compiled once, and known by its address.
  Rows query(const char* sql, const auto&... parameters) {
    Rows rows(*this, compiled(sql));
    [[maybe_unused]] int place = 0;
    (rows.bind(++place, parameters), ...);
    return rows;
  }
  void run(const char* sql, const auto&... parameters) { query(sql, parameters...).next(); }
  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> find(const char* sql, const auto&... parameters) {
    Rows rows = query(sql, parameters...);
    return rows.next() ? rows.integer_or_null(0) : std::nullopt;
  }

  /// Several statements, without parameters.
  void run_script(const std::string& sql);
  std::int64_t last_id() const;

  /// When this returns, all that `work` wrote is on the disk. When it throws, none is.
  void write(const std::function<void()>& work);

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  friend Rows;
  sqlite3_stmt* compiled(const char* sql);
  void check(int result) const;

  std::string file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace wingbeat::board
