package android.companion.virtual;

/** Robolectric's shadows name this interface of Android 15, and reflection over them fails without it. */
public interface VirtualDeviceManager$VirtualDeviceListener {}
