// Lets routines take Boost.Compute's vectors, arrays, buffer iterators and SVM pointers as memory arguments.
// Its queues, events and wait lists work without this header. Sizes are checked against the underlying buffer, which
// for a vector is its capacity. A const container is no output, but Boost.Compute has no const iterator.
#pragma once

#include <kiln/blas.hpp>

#include <boost/compute/container/array.hpp>
#include <boost/compute/container/vector.hpp>
#include <boost/compute/event.hpp>
#include <boost/compute/iterator/buffer_iterator.hpp>
#include <boost/compute/memory/svm_ptr.hpp>

namespace kiln {

template <Element T>
struct MemoryTraits<boost::compute::buffer_iterator<T>> {
  static constexpr bool writable = true;
  static Address address(const boost::compute::buffer_iterator<T>& iterator) {
    return {*type_of<T>(), iterator.get_buffer().get(), nullptr, iterator.get_index()};
  }
};

template <Element T, class Allocator>
struct MemoryTraits<boost::compute::vector<T, Allocator>> {
  static constexpr bool writable = true;
  static Address address(const boost::compute::vector<T, Allocator>& vector) {
    return {*type_of<T>(), vector.get_buffer().get(), nullptr, 0};
  }
};

template <Element T, class Allocator>
struct MemoryTraits<const boost::compute::vector<T, Allocator>> : MemoryTraits<boost::compute::vector<T, Allocator>> {
  static constexpr bool writable = false;
};

template <Element T, std::size_t size>
struct MemoryTraits<boost::compute::array<T, size>> {
  static constexpr bool writable = true;
  static Address address(const boost::compute::array<T, size>& array) {
    return {*type_of<T>(), array.get_buffer().get(), nullptr, 0};
  }
};

template <Element T, std::size_t size>
struct MemoryTraits<const boost::compute::array<T, size>> : MemoryTraits<boost::compute::array<T, size>> {
  static constexpr bool writable = false;
};

template <Element T>
struct MemoryTraits<boost::compute::svm_ptr<T>> {
  static constexpr bool writable = true;
  static Address address(const boost::compute::svm_ptr<T>& pointer) {
    return {*type_of<T>(), nullptr, pointer.get(), 0};
  }
};

/// The same event, for Boost.Compute's wait lists and callbacks.
inline boost::compute::event to_boost(Event event) { return boost::compute::event(event.release(), false); }

}  // namespace kiln
