// Starts the driver's thread with a large stack and no signals, and hands it tasks.
#include "api/netlib/system/driver_thread.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <algorithm>
#include <system_error>

#include "api/netlib/system/process.hpp"

namespace kiln::netlib {
namespace {

constexpr std::size_t stack_bytes = 8 << 20;  // the usual default, which drivers are tested with

std::size_t default_stack() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  std::size_t bytes = 0;
  pthread_attr_getstacksize(&attributes, &bytes);
  pthread_attr_destroy(&attributes);
  return bytes;
}

void set_default_stack(std::size_t bytes) {
  pthread_attr_t attributes;
  if (pthread_getattr_default_np(&attributes) != 0) return;
  pthread_attr_setstacksize(&attributes, bytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

// A driver opens libraries as it goes, which takes the same lock.
void wait_for_loader() {
  Dl_info ignored{};
  dladdr(reinterpret_cast<void*>(&wait_for_loader), &ignored);
}

}  // namespace

bool DriverThread::run(const std::function<void()>& task) {
  if (!has_started_) start();
  std::unique_lock lock(mutex_);
  if (is_held_up_) return false;
  task_ = &task;
  changed_.notify_all();
  if (!changed_.wait_for(lock, patience_with_loader, [&] { return is_taken_ || task_ == nullptr; })) {
    task_ = nullptr;
    is_held_up_ = is_at_loader_;
    return false;
  }
  changed_.wait(lock, [&] { return task_ == nullptr; });
  return true;
}

void DriverThread::start() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::max(default_stack(), stack_bytes));
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  const BlockedSignals blocked;
  pthread_t thread{};
  const auto serve = [](void* self) -> void* { static_cast<DriverThread*>(self)->serve(); };
  const int error = pthread_create(&thread, &attributes, serve, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "starting a thread");
  has_started_ = true;
}

void DriverThread::perform(const std::function<void()>& task) {
  const UsingDriver using_driver;
  // The driver's own threads take the default size of stack, and some of them compile.
  const std::size_t usual_stack = default_stack();
  if (usual_stack < stack_bytes) set_default_stack(stack_bytes);
  handlers_.begin();
  task();
  handlers_.end();
  if (usual_stack < stack_bytes) set_default_stack(usual_stack);
}

void DriverThread::serve() {
  pthread_setname_np(pthread_self(), "kilnblas");
  become_driver_thread();
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [&] { return task_ != nullptr; });
    is_at_loader_ = true;
    lock.unlock();
    wait_for_loader();
    lock.lock();
    is_at_loader_ = is_held_up_ = false;
    if (task_ == nullptr) continue;

    is_taken_ = true;
    lock.unlock();
    perform(*task_);
    lock.lock();
    is_taken_ = false;
    task_ = nullptr;
    changed_.notify_all();
  }
}

}  // namespace kiln::netlib
