/* Each of the library's C files starts with this, as a sketch cannot give them flags. */

/* Remove this line for lights, mipmaps, the skyline and blending. They need more stack than an
 * ESP32 gives loop(): see its SET_LOOP_TASK_STACK_SIZE. */
#define SLAT_NO_EFFECTS
