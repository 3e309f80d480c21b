// Lets the last of several groups combine what the others wrote, on devices where groups see each other's writes.

INLINE void fence_across_groups() {
#if PTX_FENCE
  __asm__ volatile("membar.gl;" ::: "memory");
#else
  mem_fence(CLK_GLOBAL_MEM_FENCE);
#endif
}

// True in one of the `parts` groups that share the counter: the last, which also resets it for the next call.
INLINE bool arrives_last(volatile global uint* counter, uint parts) {
  fence_across_groups();
  if (atomic_inc(counter) != parts - 1) return false;
  *counter = 0;
  fence_across_groups();
  return true;
}
