// The event that a call returns, and the events that it waits for.
#pragma once

#include <kiln/export.h>
#include <kiln/opencl.h>

#include <concepts>
#include <initializer_list>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace kiln {

/// One reference to the event that covers all the work of a call. An empty event counts as finished.
class Event {
 public:
  Event() = default;
  /// Takes over the caller's reference.
  explicit Event(cl_event event) noexcept : event_(event) {}
  Event(const Event& other) noexcept : event_(other.event_) {
    if (event_ != nullptr) clRetainEvent(event_);
  }
  Event(Event&& other) noexcept : event_(other.release()) {}
  Event& operator=(Event other) noexcept {
    std::swap(event_, other.event_);
    return *this;
  }
  ~Event() {
    if (event_ != nullptr) clReleaseEvent(event_);
  }

  /// Blocks until the work has finished. Throws `Error` if it failed.
  KILN_API void wait() const;

  [[nodiscard]] cl_event get() const noexcept { return event_; }
  /// Hands the reference to the caller and leaves this event empty.
  [[nodiscard]] cl_event release() noexcept { return std::exchange(event_, nullptr); }

 private:
  cl_event event_ = nullptr;
};

/// The events that a call waits for: `{first, second}` or any range of `Event`, `cl_event` or Boost.Compute events.
/// It does not own them, so they must live until the call returns.
class Dependencies {
 public:
  class Item {
   public:
    Item(cl_event event) : event_(event) {}
    Item(const Event& event) : event_(event.get()), finished_(event_ == nullptr) {}
    template <class Wrapper>
    Item(const Wrapper& event) requires requires {
      { event.get() } -> std::convertible_to<cl_event>;
    } : event_(event.get()) {
    }

   private:
    friend Dependencies;
    cl_event event_;
    bool finished_ = false;
  };

  Dependencies() = default;
  Dependencies(std::initializer_list<Item> events) {
    for (const Item& event : events) add(event);
  }
  template <std::ranges::input_range Range>
  Dependencies(const Range& events) {
    for (const auto& event : events) add(event);
  }

  [[nodiscard]] std::span<const cl_event> events() const noexcept { return events_; }

 private:
  void add(const Item& item) {
    if (!item.finished_) events_.push_back(item.event_);
  }

  std::vector<cl_event> events_;
};

}  // namespace kiln
