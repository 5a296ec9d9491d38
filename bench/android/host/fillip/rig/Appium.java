package fillip.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.appium.uiautomator2.http.impl.NettyHttpRequest;
import io.appium.uiautomator2.http.impl.NettyHttpResponse;
import io.appium.uiautomator2.server.AppiumServlet;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;

/** Hands a request to the servlet of Appium's UiAutomator2 server. */
final class Appium {
  private static final AppiumServlet SERVLET = new AppiumServlet();

  /** The body of the answer, which is empty for a path that the server does not know. */
  static String handle(String method, String path, String body) {
    var request =
        new DefaultFullHttpRequest(
            HttpVersion.HTTP_1_1, HttpMethod.valueOf(method), path, Unpooled.copiedBuffer(body, UTF_8));
    var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
    SERVLET.handleHttpRequest(new NettyHttpRequest(request), new NettyHttpResponse(response));
    if (!method.equals("GET")) MainThread.settle(MainThread.ANIMATION_MS);
    return response.content().toString(UTF_8);
  }
}
