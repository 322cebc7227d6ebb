// Runs in the service worker. A phone's share sheet posts a screenshot here, and it must get no further than this device.

const SHARED = 'shared-screenshot';

async function takeShared(request) {
  const picture = (await request.formData()).get('screenshot');
  const cache = await caches.open(SHARED);
  await cache.put(SHARED, new Response(picture));
  return Response.redirect(new URL('./#screen=set-up', self.location), 303);
}

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'POST' && url === new URL(SHARED, self.location).href)
    event.respondWith(takeShared(event.request));
});
