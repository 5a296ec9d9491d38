package fillip.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteException;
import android.os.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the app has stored: each cell of its databases, and the text of each other file. */
final class Storage {
  private static final int LARGEST_FILE = 1 << 20;
  private static final int MOST_ROWS = 200;

  static List<String> read() throws IOException {
    var values = new ArrayList<String>();
    for (Path root : List.of(Path.of(System.getProperty("rig.data")), Environment.getExternalStorageDirectory().toPath()))
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) read(file, values);
      }
    return values;
  }

  private static void read(Path file, List<String> values) throws IOException {
    if (file.toString().matches(".*-(wal|shm|journal)")) return;
    try (var stream = Files.newInputStream(file)) {
      String text = new String(stream.readNBytes(LARGEST_FILE), UTF_8);
      if (text.startsWith("SQLite format 3")) readDatabase(file, values);
      else values.add(text);
    } catch (NoSuchFileException | SQLiteException beingWritten) {
      // The next reading gets it.
    }
  }

  private static void readDatabase(Path file, List<String> values) {
    int flags = SQLiteDatabase.OPEN_READONLY | SQLiteDatabase.NO_LOCALIZED_COLLATORS;
    String ofApp = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'";
    // The default handler of corruption would delete the file.
    try (var database = SQLiteDatabase.openDatabase(file.toString(), null, flags, corrupt -> {})) {
      for (String table : cells(database, ofApp))
        values.addAll(cells(database, "SELECT * FROM \"" + table.replace("\"", "\"\"") + "\""));
    }
  }

  /** Of the last rows, where a new one is. */
  private static List<String> cells(SQLiteDatabase database, String query) {
    var cells = new ArrayList<String>();
    try (Cursor rows = database.rawQuery(query, null)) {
      rows.moveToPosition(Math.max(0, rows.getCount() - MOST_ROWS) - 1);
      while (rows.moveToNext())
        for (int column = 0; column < rows.getColumnCount(); column++)
          switch (rows.getType(column)) {
            case Cursor.FIELD_TYPE_NULL -> {}
            case Cursor.FIELD_TYPE_BLOB -> cells.add(new String(rows.getBlob(column), UTF_8));
            case Cursor.FIELD_TYPE_FLOAT -> cells.add(Double.toString(rows.getDouble(column)));
            default -> cells.add(rows.getString(column));
          }
    }
    return cells;
  }
}
