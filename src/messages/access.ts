import { phrases } from '../language/phrase.js';

/** Signing in, and what a caller may not do. */
export const accessText = phrases({
  noRole: {
    api: 'it has no role of this service in {roles}, and no {actsFor} claim',
    en: 'it has no role of this service',
    ru: 'в нём нет ни одной роли этого сервиса',
  },
  faultyClaim: {
    api: 'its claim {claim} {fault}',
    en: 'it describes its user wrongly',
    ru: 'данные пользователя в нём некорректны',
  },
  tokenRefused: { en: 'The token is refused: {fault}.', ru: 'Токен входа отклонён: {fault}.' },
  signedInOnly: { en: 'Only a signed-in person may do this.', ru: 'Для этого нужно войти в систему.' },
  needsPermission: {
    api: 'This needs the permission {permission}.',
    en: 'You have no permission for this. Ask your administrator.',
    ru: 'У вас нет права на это действие. Обратитесь к администратору.',
  },
  platformOnly: { en: 'Only platform users may do this.', ru: 'Это доступно только сотрудникам платформы.' },
  needsAnyPermission: {
    api: 'This needs at least one permission.',
    en: 'You have been given no permission. Ask your administrator.',
    ru: 'Вам не выдано ни одного права. Обратитесь к администратору.',
  },
  overrideByPlatform: {
    en: 'Only a platform operator may override a check.',
    ru: 'Дать особое разрешение может только оператор платформы.',
  },
  endedByProvider: { en: 'the identity provider has ended its session', ru: 'служба входа завершила сеанс' },
  signedOut: { en: 'its user has signed out', ru: 'пользователь вышел из системы' },
  cannotRenew: {
    en: 'The identity provider cannot renew your session just now. Try again in a moment.',
    ru: 'Служба входа сейчас не может продлить ваш сеанс. Повторите попытку чуть позже.',
  },
  badSignature: { en: 'The signature is missing, wrong or too old.', ru: 'Подпись отсутствует, неверна или устарела.' },
  anotherUser: {
    en: 'Someone else has signed in in this browser, so nothing was done.',
    ru: 'В этом браузере вошёл другой пользователь, поэтому ничего не сделано.',
  },
  crossSite: {
    en: "Only the console's own pages may write with its cookie.",
    ru: 'Изменения принимаются только со страниц самой консоли.',
  },
  noSignInInProgress: { en: 'This browser has no sign-in in progress.', ru: 'В этом браузере вход не был начат.' },
  notConfigured: {
    api: 'Nobody can sign in until REWARDS_JWKS and REWARDS_TOKEN_ISSUER are set.',
    en: 'Signing in has not been set up. Tell on-call.',
    ru: 'Вход ещё не настроен. Сообщите дежурному.',
  },
  noToken: { api: 'Send a token as "Authorization: Bearer …".', en: 'Sign in first.', ru: 'Войдите в систему.' },
  expired: { en: 'it has expired', ru: 'срок его действия истёк' },
  claimRefused: {
    api: 'its {claim} claim is missing or not accepted',
    en: 'it is incomplete, or was issued for another service',
    ru: 'он выдан не для этого сервиса или в нём не хватает данных',
  },
  notAToken: { api: 'it is not a JWT', en: 'it is damaged', ru: 'он повреждён' },
  untrusted: { en: 'no trusted key signed it', ru: 'он не подписан доверенным ключом' },
  notConfirmed: { en: 'The provider did not confirm the sign-in.', ru: 'Служба входа не подтвердила вход.' },
  providerDown: { en: 'The provider cannot be reached.', ru: 'Служба входа недоступна.' },
  keysUnavailable: {
    api: 'The keys at REWARDS_JWKS cannot be fetched.',
    en: 'The sign-in cannot be checked, because its provider cannot be reached.',
    ru: 'Не удаётся проверить вход: служба входа недоступна.',
  },
});
