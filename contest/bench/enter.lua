-- For wrk with one thread: posts each line of a file once, and prints the seconds until the last answer.
local ffi = require("ffi")
ffi.cdef("struct timespec { long seconds, nanoseconds; }; int clock_gettime(int, struct timespec*); void _exit(int);")

local function now()
  local time = ffi.new("struct timespec")
  ffi.C.clock_gettime(1, time) -- CLOCK_MONOTONIC
  return tonumber(time.seconds) + tonumber(time.nanoseconds) / 1e9
end

local requests, sent, accepted, started = {}, -1, 0, nil

local function finish(text, status)
  print(text)
  io.stdout:flush()
  ffi.C._exit(status)
end

function init(arguments)
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", "/api/runs", {}, body)
  end
end

-- wrk asks for one request that it only checks. After the last entry, connections wait.
function request()
  sent = sent + 1
  if sent == 1 then started = now() end
  return requests[math.max(sent, 1)] or "GET /api/contest HTTP/1.1\r\n"
end

function response(status, _, body)
  if status ~= 201 then finish(body, 1) end
  accepted = accepted + 1
  if accepted == #requests then finish("Seconds: " .. now() - started, 0) end
end
