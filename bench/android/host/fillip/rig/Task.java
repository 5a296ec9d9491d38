package fillip.rig;

import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.app.Application;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowActivity;

/** The back stack, which the system server would keep. There is one task, and no other app to open. */
final class Task {
  private record Entry(ActivityController<? extends Activity> controller, Entry caller, int requestCode) {
    Activity activity() {
      return controller.get();
    }
  }

  /** Top first. */
  private static final Deque<Entry> stack = new ArrayDeque<>();

  /** Such as com.shop/.MainActivity, or null. */
  static String topComponent() {
    return stack.isEmpty() ? null : stack.peek().activity().getComponentName().flattenToShortString();
  }

  static void forget() {
    stack.clear();
  }

  /** Starts and finishes what the app has asked for. Says whether there was anything. */
  static boolean update() {
    ShadowActivity.IntentForResult asked =
        shadowOf(RuntimeEnvironment.getApplication()).getNextStartedActivityForResult();
    if (asked != null) MainThread.run(() -> start(asked.intent, asked.requestCode));
    List<Entry> finished = stack.stream().filter(entry -> entry.activity().isFinishing()).toList();
    // From the bottom up, so that none of them comes to the front on its way out.
    for (int index = finished.size() - 1; index >= 0; index--) {
      Entry entry = finished.get(index);
      MainThread.run(() -> remove(entry));
    }
    return asked != null || !finished.isEmpty();
  }

  private static void start(Intent intent, int requestCode) throws ClassNotFoundException {
    Application app = RuntimeEnvironment.getApplication();
    Entry caller = stack.peek();
    ResolveInfo found = app.getPackageManager().resolveActivity(intent, 0);
    if (found == null || !found.activityInfo.packageName.equals(app.getPackageName())) {
      if (caller != null) answerForOtherApp(caller.activity(), intent, requestCode);
      return;
    }

    ActivityInfo info = found.activityInfo;
    var type = AppClasses.load(info.targetActivity == null ? info.name : info.targetActivity, Activity.class);
    finishReplaced(intent, info, type);
    if (caller != null && !caller.activity().isFinishing()) caller.controller.topActivityResumed(false).pause();
    var controller = Robolectric.buildActivity(type, new Intent(intent).setClassName(app, info.name)).create();
    stack.push(new Entry(controller, caller, requestCode));
    if (!controller.get().isFinishing())
      controller.start().postCreate(null).resume().visible().topActivityResumed(true);
    if (caller != null && !caller.activity().isFinishing()) caller.controller.stop();
  }

  /** Where Android would hand the intent to the old instance, this makes a new one. */
  private static void finishReplaced(Intent intent, ActivityInfo info, Class<?> type) {
    boolean clearsTask = (intent.getFlags() & Intent.FLAG_ACTIVITY_CLEAR_TASK) != 0;
    boolean clearsTop =
        (intent.getFlags() & Intent.FLAG_ACTIVITY_CLEAR_TOP) != 0 || info.launchMode >= ActivityInfo.LAUNCH_SINGLE_TASK;
    if (!clearsTask && !(clearsTop && stack.stream().anyMatch(entry -> entry.activity().getClass() == type))) return;
    for (Entry entry : stack) {
      entry.activity().finish();
      if (!clearsTask && entry.activity().getClass() == type) return;
    }
  }

  private static void remove(Entry entry) {
    boolean wasInFront = entry == stack.peek();
    stack.remove(entry);
    ShadowActivity outcome = shadowOf(entry.activity());
    Activity activity = entry.activity();
    entry.controller.close();
    Windows.closeThoseOf(activity);
    if (!wasInFront || stack.isEmpty()) return;
    Entry next = stack.peek();
    next.controller.restart();
    if (next == entry.caller && entry.requestCode >= 0)
      deliverResult(next.activity(), null, entry.requestCode, outcome.getResultCode(), outcome.getResultIntent());
    next.controller.resume().topActivityResumed(true);
  }

  /** Every permission is granted, and anything else is cancelled. */
  private static void answerForOtherApp(Activity caller, Intent intent, int requestCode) {
    if (requestCode < 0) return;
    String[] permissions = intent.getStringArrayExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_NAMES);
    if (permissions == null) {
      deliverResult(caller, null, requestCode, Activity.RESULT_CANCELED, null);
      return;
    }
    Intent granted =
        new Intent(intent).putExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_RESULTS, new int[permissions.length]);
    deliverResult(caller, "@android:requestPermissions:", requestCode, Activity.RESULT_OK, granted);
  }

  private static void deliverResult(Activity to, String who, int requestCode, int resultCode, Intent data) {
    shadowOf(to).internalCallDispatchActivityResult(who, requestCode, resultCode, data);
  }
}
