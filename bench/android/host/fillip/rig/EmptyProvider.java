package fillip.rig;

import android.content.ContentValues;
import android.content.SearchRecentSuggestionsProvider;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import java.util.List;
import org.robolectric.shadows.ShadowContentResolver;

/** The system's content on a new phone: there is none. Apps expect an empty cursor, and crash on a null one. */
final class EmptyProvider extends SearchRecentSuggestionsProvider {
  // Any concrete parent will do: javac cannot complete an abstract class that Robolectric has instrumented.
  private static final List<String> AUTHORITIES =
      List.of("com.android.contacts", "contacts", "com.android.calendar", "call_log", "sms", "mms", "mms-sms");

  static void register() {
    for (String authority : AUTHORITIES) ShadowContentResolver.registerProviderInternal(authority, new EmptyProvider());
  }

  @Override
  public boolean onCreate() {
    return true;
  }

  @Override
  public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
    return new MatrixCursor(columns == null ? new String[] {"_id"} : columns);
  }

  @Override
  public String getType(Uri uri) {
    return null;
  }

  @Override
  public Uri insert(Uri uri, ContentValues values) {
    return Uri.withAppendedPath(uri, "1");
  }

  @Override
  public int delete(Uri uri, String selection, String[] arguments) {
    return 0;
  }

  @Override
  public int update(Uri uri, ContentValues values, String selection, String[] arguments) {
    return 0;
  }
}
