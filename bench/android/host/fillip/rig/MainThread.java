package fillip.rig;

import static org.robolectric.Shadows.shadowOf;

import android.os.Looper;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** Runs the app's code, and moves its virtual clock. */
final class MainThread {
  static final int FRAME_MS = 16;
  /** Long enough for a ripple, a floating label or a dialog's entrance. */
  static final int ANIMATION_MS = 400;

  private static final int MOST_ROUNDS = 20;
  private static final int WORKER_PATIENCE_MS = 1000;

  interface AppCode {
    void run() throws Exception;
  }

  /** Whatever escapes is the app's crash, and none of its code runs after that. */
  static void run(AppCode code) {
    try {
      if (!Replies.hasCrashed()) code.run();
    } catch (Throwable cause) {
      Replies.crash(cause);
    }
  }

  /** Frame by frame, since an animation asks for each frame only during the one before. */
  static void advance(int milliseconds) {
    var looper = shadowOf(Looper.getMainLooper());
    run(looper::idle);
    for (int passed = 0; passed < milliseconds; passed += FRAME_MS) {
      run(() -> looper.idleFor(Duration.ofMillis(FRAME_MS)));
      run(Drawing::drawIfDue);
    }
  }

  /** Lets this much time pass, with all that the system server would do before and after it. */
  static void settle(int milliseconds) {
    catchUp();
    advance(milliseconds);
    if (catchUp()) advance(ANIMATION_MS);
    Toasts.collect();
  }

  /** Whether anything happened. */
  private static boolean catchUp() {
    long deadline = System.currentTimeMillis() + WORKER_PATIENCE_MS;
    int round = 0;
    for (; round < MOST_ROUNDS; round++) {
      advance(2 * FRAME_MS);
      if (!(awaitWorkers(deadline) | Task.update() | Windows.updateFocus())) break;
    }
    return round > 0;
  }

  /** Virtual time would outrun the app's other threads. Says whether one was at work. */
  private static boolean awaitWorkers(long deadline) {
    boolean waited = false;
    for (; hasBusyWorker() && System.currentTimeMillis() < deadline; waited = true)
      LockSupport.parkNanos(2_000_000);
    return waited;
  }

  private static boolean hasBusyWorker() {
    var threads = new Thread[Thread.activeCount() + 8];
    return Arrays.stream(threads, 0, Thread.enumerate(threads))
        .anyMatch(thread -> thread != Thread.currentThread() && thread.getState() == Thread.State.RUNNABLE);
  }
}
